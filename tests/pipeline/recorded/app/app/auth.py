import os

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer


def current_username(credentials: HTTPAuthorizationCredentials = Depends(HTTPBearer())) -> str:
    """API_TOKENS holds `token:username` pairs, separated by commas."""
    pairs = dict(pair.split(":") for pair in os.environ.get("API_TOKENS", "").split(",") if pair)
    if credentials.credentials not in pairs:
        raise HTTPException(status_code=401, detail="Unknown token")
    return pairs[credentials.credentials]
