import pytest

from tests.proofs.soak.run import Plan, soak
from tests.support.postgres import PostgresServer, find_binaries

SHORT = Plan(
    decisions=400, max_seconds=400, decisions_between_faults=30, calls_per_host=30, misconduct_rate=0.1
)


@pytest.mark.skipif(not find_binaries(), reason="PostgreSQL is not installed")
@pytest.mark.timeout(600)
@pytest.mark.parametrize("allowance_percent", [0, 100])
def test_the_bill_keeps_the_guarantee_while_everything_fails(allowance_percent, tmp_path):
    with PostgresServer(durable=True) as postgres:
        report = soak(postgres, tmp_path, SHORT, allowance_percent)
    print(report.figures)
    assert report.problems == []
