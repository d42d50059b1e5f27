imports: [tsoa, "@tsoa/runtime"]
library: tsoa
sources: [https://www.npmjs.com/package/@tsoa/runtime/v/6.6.0]
types:
  tsoa:
    names: [tsoa, "@tsoa/runtime"]
    members:
      Get|Post|Put|Patch|Delete|Head|Options: {scope: request, with: {url: "0", method: $member}}
