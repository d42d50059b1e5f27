imports: [smtplib, aiosmtplib]
library: smtplib
sources: [https://github.com/python/cpython/blob/HEAD/Lib/smtplib.py, https://github.com/cole/aiosmtplib/blob/HEAD/aiosmtplib/smtp.py]
types:
  smtplib.SMTP:
    names: [smtplib.SMTP, smtplib.SMTP_SSL, smtplib.LMTP]
    traits: [blocking]
    fields: {timeout: timeout}
    members:
      (): {with: {timeout: timeout|3}}
      sock.settimeout: {mutates: true, with: {timeout: "0"}}
      sendmail: {effect: notify, with: {url: 1|to_addrs, body: 2|msg}, traits: [no-default-timeout]}
      send_message: {effect: notify, with: {url: to_addrs, body: 0|msg}, traits: [no-default-timeout]}
    fixes:
      missing-timeout: pass timeout=30 to smtplib.SMTP(...)
      blocked-event-loop: use aiosmtplib, or send with asyncio.to_thread()
      retry-permanent-error: do not retry SMTPAuthenticationError, SMTPRecipientsRefused or a 5xx code
  aiosmtplib:
    names: [aiosmtplib, aiosmtplib.SMTP]
    defaults: {timeout: "60"}
    members:
      send|send_message|sendmail: {effect: notify, with: {body: "*", timeout: timeout}, traits: [async]}
