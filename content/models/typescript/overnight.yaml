imports: ["@overnightjs/core"]
library: OvernightJS
uses: [express]
sources: [https://www.npmjs.com/package/@overnightjs/core]
types:
  overnight:
    names: ["@overnightjs/core"]
    members:
      Get|Post|Put|Patch|Delete|All: {scope: request, gives: [express.Request, express.Response, express.Next], with: {url: "0", method: $member}}
