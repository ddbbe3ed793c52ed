"""OpenAI's Responses protocol, with nothing stored at the provider."""

from plangate.providers.protocol import WireProtocol
from plangate.providers.responses import fit, replies, requests

RESPONSES = WireProtocol(
    "openai-responses", requests.read, replies.Writer, requests.write, fit.fit, replies.read, replies.Reader
)
