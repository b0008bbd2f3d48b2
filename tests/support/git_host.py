"""A bare remote behind git's own HTTP backend on loopback, as a hosting service would offer it."""

import asyncio
import os
from urllib.parse import quote

from aiohttp import BasicAuth, web


class GitHost:
    """`async with GitHost(remote, token) as host`, then use `host.url(user, token)`."""

    def __init__(self, remote, token):
        self.remote, self.token = remote, token

    async def __aenter__(self):
        application = web.Application()
        application.router.add_route("*", "/{path:.*}", self._admit)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def url(self, user, token):
        return f"http://{user}:{quote(token, safe='')}@{self.address}/{self.remote.path.name}"

    async def _admit(self, request):
        header = request.headers.get("Authorization")
        given = BasicAuth.decode(header) if header else None
        if given is None or given.password != self.token:
            return web.Response(status=401, headers={"WWW-Authenticate": 'Basic realm="git"'})
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        return await self.serve(request, given.login, body)

    async def serve(self, request, user, body):
        variables = {
            "GIT_PROJECT_ROOT": str(self.remote.path.parent),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REMOTE_USER": user,
            "REQUEST_METHOD": request.method,
            "PATH_INFO": request.path,
            "QUERY_STRING": request.query_string,
            "CONTENT_TYPE": request.content_type,
        }
        pipe = asyncio.subprocess.PIPE
        backend = await asyncio.create_subprocess_exec(
            "git", "http-backend", env=os.environ | variables, stdin=pipe, stdout=pipe
        )
        head, _, answer = (await backend.communicate(body))[0].partition(b"\r\n\r\n")
        return web.Response(
            body=answer, headers=dict(line.split(": ") for line in head.decode().splitlines())
        )
