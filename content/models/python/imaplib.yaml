imports: [imaplib, poplib, ftplib]
library: imaplib, poplib and ftplib
sources: [https://github.com/python/cpython/blob/v3.11.7/Lib/imaplib.py, https://github.com/python/cpython/blob/v3.11.7/Lib/poplib.py, https://github.com/python/cpython/blob/v3.11.7/Lib/ftplib.py]
types:
  # Connecting stands for the whole exchange, since its timeout stays on the socket.
  imaplib.fixes:
    fixes:
      missing-timeout: pass timeout=30 when connecting
      blocked-event-loop: run the exchange with asyncio.to_thread()
  imaplib.IMAP4:
    names: [imaplib.IMAP4, poplib.POP3]
    extends: imaplib.fixes
    members:
      (): {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|2}, traits: [blocking, no-default-timeout]}
  # In Python 3.11 the TLS classes take keyfile and certfile before the timeout.
  imaplib.IMAP4_SSL:
    names: [imaplib.IMAP4_SSL]
    extends: imaplib.fixes
    members:
      (): {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|5}, traits: [blocking, no-default-timeout]}
  poplib.POP3_SSL:
    names: [poplib.POP3_SSL]
    extends: imaplib.fixes
    members:
      (): {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|4}, traits: [blocking, no-default-timeout]}
  ftplib.FTP:
    names: [ftplib.FTP]
    extends: imaplib.fixes
    fields: {timeout: timeout}
    members:
      ():
        with: {timeout: timeout|4}
        returns: self
        cases: &host
          - {when: {0|host: "*"}, effect: http, with: {method: =GET, url: 0|host}, traits: [blocking, no-default-timeout]}
          - {}
      connect: {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|2}, traits: [blocking, no-default-timeout]}
  ftplib.FTP_TLS:
    names: [ftplib.FTP_TLS]
    extends: ftplib.FTP
    fields: {timeout: timeout}
    members:
      (): {with: {timeout: timeout|7}, returns: self, cases: *host}
