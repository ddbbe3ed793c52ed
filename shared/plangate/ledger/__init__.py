"""Budgets, and the calls that spend them.

A reservation holds a call's bound against its accounts (`reserve`) and ends once (`end`). Each step moves
the accounts' counters in the same transaction, so they always equal the sum of the reservations.
"""
