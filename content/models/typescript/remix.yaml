imports: ["@remix-run/node", "@remix-run/server-runtime", "@react-router/node"]
library: Remix and React Router
sources: [https://www.npmjs.com/package/react-router/v/7.18.8]
types:
  # react-router alone does not load this file: in an app with no server, its loaders run in the browser.
  remix.Args:
    names: ["@remix-run/node.LoaderFunctionArgs", "@remix-run/node.ActionFunctionArgs", "@remix-run/server-runtime.LoaderFunctionArgs", "@remix-run/server-runtime.ActionFunctionArgs", react-router.LoaderFunctionArgs, react-router.ActionFunctionArgs]
    entry: request
