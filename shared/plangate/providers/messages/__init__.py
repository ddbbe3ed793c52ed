"""Anthropic's Messages protocol."""

from plangate.providers.messages import fit, replies, requests
from plangate.providers.protocol import WireProtocol

MESSAGES = WireProtocol(
    "anthropic", requests.read, replies.Writer, requests.write, fit.fit, replies.read, replies.Reader
)
