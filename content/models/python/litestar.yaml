imports: [litestar]
library: Litestar
sources: [https://github.com/litestar-org/litestar/blob/1038bb7f6f2d2142a3e91f3f559ec16dc75f0d78/litestar/__init__.py]
types:
  litestar:
    names: [litestar, litestar.handlers]
    members:
      get|post|put|patch|delete|head: {scope: request, with: {url: 0|path, method: $member}}
      route|websocket: {scope: request, with: {url: 0|path}}
