"""OpenAI's Chat Completions protocol."""

from plangate.providers.chat import fit, replies, requests
from plangate.providers.protocol import WireProtocol

CHAT = WireProtocol(
    "openai-compatible", requests.read, replies.Writer, requests.write, fit.fit, replies.read, replies.Reader
)
