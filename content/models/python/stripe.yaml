imports: [stripe]
library: stripe
sources: [https://github.com/stripe/stripe-python/blob/HEAD/stripe/_api_requestor.py, https://github.com/stripe/stripe-python/blob/HEAD/stripe/_http_client.py, https://github.com/stripe/stripe-python/blob/HEAD/stripe/_stripe_client.py, https://github.com/stripe/stripe-python/blob/HEAD/stripe/_webhook.py, https://github.com/stripe/stripe-python/blob/00363d86e615/stripe/_payment_intent_service.py]
types:
  # Calls time out after 80 seconds and raise on a bad status. The key that the library makes up for a POST
  # covers only its own retries within that call, so it is no `key` and those retries are no `attempts`.
  stripe.api:
    defaults: {timeout: "80", raises: "true"}
    fixes:
      missing-idempotency-key: pass an idempotency_key derived from the order or invoice id (in options, with StripeClient)
      unstable-idempotency-key: derive idempotency_key from the operation's own id, or store it before the first attempt
      unsafe-retry: pass the same idempotency_key on every attempt
      ambiguous-outcome: on stripe.APIConnectionError mark the outcome unknown, then repeat with the same idempotency_key or wait for the webhook
      effect-before-record: commit a pending row first and pass its id as the idempotency_key
      duplicate-delivery: store event.id under a unique constraint in the same transaction as the work
      stale-event-overwrite: Stripe does not order events; retrieve the object again, or compare event.created
      blocked-event-loop: await the _async form of the method
      retry-permanent-error: retry only APIConnectionError, RateLimitError and APIError; a CardError will fail again
  stripe:
    names: [stripe]
    extends: stripe.api
    members:
      Webhook.construct_event|WebhookSignature.verify_header: {effect: verify, with: {body: 0|payload}}
      (checkout|billing_portal).Session.(create|expire): {effect: http, with: {method: =POST, body: "**", key: idempotency_key}, traits: [blocking]}
      (checkout|billing_portal).Session.(create_async|expire_async): {effect: http, with: {method: =POST, body: "**", key: idempotency_key}, traits: [async]}
      checkout.Session.(retrieve|list|list_line_items): {effect: http, with: {method: =GET, url: "0"}, traits: [blocking]}
      "*.(retrieve|list|search)": {effect: http, with: {method: =GET, url: 0|id}, traits: [blocking]}
      "*.(retrieve_async|list_async|search_async)": {effect: http, with: {method: =GET, url: 0|id}, traits: [async]}
      "*.create": {effect: http, with: {method: =POST, body: "**", key: idempotency_key}, traits: [blocking]}
      "*.create_async": {effect: http, with: {method: =POST, body: "**", key: idempotency_key}, traits: [async]}
      "*.(modify|cancel|delete|attach|detach|finalize_invoice|void_invoice)": {effect: http, with: {method: =POST, url: 0|id, body: "**", key: idempotency_key}, traits: [blocking, idempotent]}
      "*.(modify_async|cancel_async|delete_async|attach_async|detach_async)": {effect: http, with: {method: =POST, url: 0|id, body: "**", key: idempotency_key}, traits: [async, idempotent]}
      (Charge|Refund|Transfer|Payout|Topup|Subscription).create|Transfer.create_reversal: {effect: payment, with: {method: =POST, body: "**", key: idempotency_key}, traits: [blocking]}
      (Charge|Refund|Transfer|Payout|Topup|Subscription).create_async: {effect: payment, with: {method: =POST, body: "**", key: idempotency_key}, traits: [async]}
      # An intent with no payment method moves nothing until the customer confirms it.
      PaymentIntent.create:
        with: &intent {method: =POST, body: "**", key: idempotency_key}
        traits: [blocking]
        cases: &confirmed [{when: {confirm: "false"}, effect: http}, {when: {confirm|payment_method|customer: "*"}, effect: payment}, {effect: http}]
      PaymentIntent.create_async: {with: *intent, traits: [async], cases: *confirmed}
      # These act on one object, which can be paid or captured only once.
      PaymentIntent.(confirm|capture)|Charge.capture|Invoice.pay: {effect: payment, with: {method: =POST, body: "*", key: idempotency_key|0}, traits: [blocking, idempotent]}
      PaymentIntent.(confirm_async|capture_async)|Charge.capture_async|Invoice.pay_async: {effect: payment, with: {method: =POST, body: "*", key: idempotency_key|0}, traits: [async, idempotent]}
  stripe.StripeClient:
    names: [stripe.StripeClient]
    extends: stripe.api
    members:
      v1|checkout|billing_portal: {property: true, returns: self}
      construct_event|parse_event_notification: {effect: verify, with: {body: 0|payload}}
      "*.(retrieve|list|search)": {effect: http, with: {method: =GET, url: "0"}, traits: [blocking]}
      "*.(retrieve_async|list_async|search_async)": {effect: http, with: {method: =GET, url: "0"}, traits: [async]}
      "*.create": {effect: http, with: {method: =POST, body: 0|params, key: options.idempotency_key|1.idempotency_key}, traits: [blocking]}
      "*.create_async": {effect: http, with: {method: =POST, body: 0|params, key: options.idempotency_key|1.idempotency_key}, traits: [async]}
      "*.(update|cancel|delete|attach|detach|expire|finalize_invoice|void_invoice)": {effect: http, with: {method: =POST, url: "0", body: 1|params, key: options.idempotency_key|2.idempotency_key}, traits: [blocking, idempotent]}
      "*.(update_async|cancel_async|delete_async|attach_async|detach_async)": {effect: http, with: {method: =POST, url: "0", body: 1|params, key: options.idempotency_key|2.idempotency_key}, traits: [async, idempotent]}
      payment_intents.create:
        with: &params {method: =POST, body: 0|params, key: options.idempotency_key|1.idempotency_key}
        traits: [blocking]
        cases: &given [{when: {0.confirm|params.confirm: "false"}, effect: http}, {when: {0.confirm|params.confirm|0.payment_method|params.payment_method|0.customer|params.customer: "*"}, effect: payment}, {effect: http}]
      payment_intents.create_async: {with: *params, traits: [async], cases: *given}
      (charges|refunds|transfers|payouts|topups|subscriptions).create: {effect: payment, with: {method: =POST, body: 0|params, key: options.idempotency_key|1.idempotency_key}, traits: [blocking]}
      (charges|refunds|transfers|payouts|topups|subscriptions).create_async: {effect: payment, with: {method: =POST, body: 0|params, key: options.idempotency_key|1.idempotency_key}, traits: [async]}
      payment_intents.(confirm|capture)|charges.capture|invoices.pay: {effect: payment, with: {method: =POST, body: "*", key: options.idempotency_key|2.idempotency_key|0}, traits: [blocking, idempotent]}
      payment_intents.(confirm_async|capture_async)|charges.capture_async|invoices.pay_async: {effect: payment, with: {method: =POST, body: "*", key: options.idempotency_key|2.idempotency_key|0}, traits: [async, idempotent]}
