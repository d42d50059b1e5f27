imports: [github.com/beego/beego/server/web]
library: Beego
sources: [https://github.com/beego/beego/blob/v2.3.10/server/web/controller.go]
types:
  beego.Controller:
    names: [github.com/beego/beego/server/web.Controller]
    entries: {Get|Post|Put|Patch|Delete: request}
    members:
      CustomAbort: {effect: respond, with: {status: "0", body: "1", raises: =true}, traits: [infallible]}
