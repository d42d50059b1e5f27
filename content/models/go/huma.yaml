imports: [github.com/danielgtaylor/huma]
library: Huma
uses: [context]
sources: [https://github.com/danielgtaylor/huma/blob/v2.34.1/huma.go]
types:
  huma:
    names: [github.com/danielgtaylor/huma]
    members:
      Register: {scope: request, run: "2", gives: [context.Context, data], with: {url: 1.Path, method: 1.Method}, returns: data}
      Get|Post|Put|Patch|Delete: {scope: request, run: "2", gives: [context.Context, data], with: {url: "1", method: $member}, returns: data}
