imports: [requests_oauthlib]
library: requests-oauthlib
uses: [requests, urllib3]
sources: [https://github.com/requests/requests-oauthlib/blob/013b95221cea/requests_oauthlib/oauth2_session.py, https://github.com/requests/requests-oauthlib/blob/06f3f5927c96/requests_oauthlib/oauth1_session.py]
types:
  requests_oauthlib.Session:
    names: [requests_oauthlib.OAuth2Session, requests_oauthlib.oauth2_session.OAuth2Session]
    extends: requests.Session
    members:
      fetch_token|refresh_token: {effect: http, with: {url: 0|token_url, timeout: timeout}, traits: [no-default-timeout]}
  requests_oauthlib.OAuth1Session:
    names: [requests_oauthlib.OAuth1Session, requests_oauthlib.oauth1_session.OAuth1Session]
    extends: requests.Session
    members:
      fetch_request_token|fetch_access_token: {effect: http, with: {url: 0|url, timeout: timeout}, traits: [no-default-timeout]}
