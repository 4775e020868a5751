// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

