imports: [imaplib, poplib, ftplib]
library: imaplib, poplib and ftplib
sources: [https://github.com/python/cpython/pull/17202.patch, https://github.com/python/cpython/pull/114382.patch, https://github.com/python/cpython/pull/115446.diff]
types:
  # Connecting stands for the whole exchange, since its timeout stays on the socket.
  imaplib.fixes:
    fixes:
      missing-timeout: pass timeout=30 when connecting
      blocked-event-loop: run the exchange with asyncio.to_thread()
  imaplib.IMAP4:
    names: [imaplib.IMAP4, imaplib.IMAP4_SSL, poplib.POP3, poplib.POP3_SSL]
    extends: imaplib.fixes
    members:
      (): {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|2}, traits: [blocking, no-default-timeout]}
  ftplib.FTP:
    names: [ftplib.FTP, ftplib.FTP_TLS]
    extends: imaplib.fixes
    fields: {timeout: timeout}
    members:
      ():
        with: {timeout: timeout|4}
        returns: self
        cases:
          - {when: {0|host: "*"}, effect: http, with: {method: =GET, url: 0|host}, traits: [blocking, no-default-timeout]}
          - {}
      connect: {effect: http, with: {method: =GET, url: 0|host, timeout: timeout|2}, traits: [blocking, no-default-timeout]}
