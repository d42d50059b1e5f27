imports: [requests_oauthlib]
library: requests-oauthlib
uses: [requests, urllib3]
sources: [https://github.com/requests/requests-oauthlib/blob/HEAD/requests_oauthlib/oauth2_session.py]
types:
  requests_oauthlib.Session:
    names: [requests_oauthlib.OAuth2Session, requests_oauthlib.oauth2_session.OAuth2Session, requests_oauthlib.OAuth1Session]
    extends: requests.Session
    members:
      fetch_token|refresh_token: {effect: http, with: {url: 0|token_url, timeout: timeout}, traits: [no-default-timeout]}
