"""Records of what happened: the audit log, the decision history, screens and alerts."""
