"""The web application, and the server that offers it to this machine alone."""

import logging
import os
import threading
from collections.abc import Callable

from flask import Flask, Response, g, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.serving import make_server

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.workbench.api import api
from hybrid_tagger.workbench.views import views
from hybrid_tagger.workbench.watching import WatchedPack

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 1_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(pack: str | os.PathLike[str] = "hi", engine: str | None = None) -> Flask:
    """The workbench for a pack, as a WSGI application."""
    watched, turn = WatchedPack(pack, engine), threading.Lock()
    app = Flask(__package__)
    # A page elsewhere could reach this port under its own host name, so no other name is served.
    app.config |= {"TRUSTED_HOSTS": [HOST, "localhost"], "MAX_CONTENT_LENGTH": MAX_REQUEST_BYTES}
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_blueprint(api)
    app.register_blueprint(views)

    @app.before_request
    def take_turn() -> None:
        # The body is read first, so that a slow sender keeps no one waiting.
        request.get_data()
        turn.acquire()
        g.pack = watched
        watched.refresh()

    @app.teardown_request
    def end_turn(_: BaseException | None) -> None:
        if g.pop("pack", None):
            turn.release()

    app.after_request(_with_headers)
    app.register_error_handler(TaggerError, _refusal)
    app.register_error_handler(HTTPException, _refusal)
    return app


def serve(app: Flask, port: int, ready: Callable[[str], None]) -> None:
    """Serve on loopback until interrupted. `ready` is given the address. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server(HOST, port, app, threaded=True)
    ready(f"http://{HOST}:{server.port}/")
    server.serve_forever()


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(error: Exception) -> tuple[Response, int]:
    if isinstance(error, RequestEntityTooLarge):
        cause = f"a request may have at most {MAX_REQUEST_BYTES:,} bytes; use `hybrid-tagger tag`"
        return jsonify(error=cause), 413
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 400
    return jsonify(error=str(error)), 400
