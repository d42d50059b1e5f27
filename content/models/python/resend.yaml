imports: [resend]
library: Resend
sources: [https://github.com/resend/resend-python/blob/HEAD/resend/emails/_emails.py, https://github.com/resend/resend-python/blob/01d756f8a1e5/resend/__init__.py]
types:
  resend.Emails:
    names: [resend.Emails]
    members:
      send: {effect: notify, with: {body: 0|params, key: 1.idempotency_key|options.idempotency_key}, traits: [blocking]}
    fixes:
      unsafe-retry: pass the same idempotency_key in the options on every attempt
      blocked-event-loop: send with asyncio.to_thread()
