imports: [stripe]
library: Stripe
sources: [https://github.com/stripe/stripe-node/blob/master/src/stripe.core.ts, https://github.com/stripe/stripe-node/blob/master/src/RequestSender.ts, https://github.com/stripe/stripe-node/tree/master/src/resources]
types:
  # The client retries by itself under a key that it makes for that one call. That makes its own retries safe and
  # does nothing for a second call, so neither the retries nor the key are roles.
  stripe:
    names: [stripe, stripe.Stripe]
    defaults: {timeout: "80000", raises: "true"}
    members:
      "()": {with: {timeout: 1.timeout}, returns: stripe}
      (charges|refunds|transfers|payouts|topups|subscriptions|invoiceItems|creditNotes).create: &pay {effect: payment, with: {method: =POST, body: "0", key: 1.idempotencyKey|1.headers.Idempotency-Key, timeout: 1.timeout}, traits: [async]}
      paymentIntents.create:
        cases:
          - {when: {0.confirm: "false"}, effect: http, with: {method: =POST, body: "0", key: 1.idempotencyKey|1.headers.Idempotency-Key}, traits: [async]}
          - {when: {0.confirm: "*"}, effect: payment, with: {method: =POST, body: "0", key: 1.idempotencyKey|1.headers.Idempotency-Key}, traits: [async]}
          - {when: {0.payment_method: "*"}, effect: payment, with: {method: =POST, body: "0", key: 1.idempotencyKey|1.headers.Idempotency-Key}, traits: [async]}
          - {effect: http, with: {method: =POST, body: "0", key: 1.idempotencyKey|1.headers.Idempotency-Key}, traits: [async]}
      (treasury.outboundPayments|treasury.outboundTransfers|treasury.inboundTransfers).create: *pay
      transfers.createReversal|applicationFees.createRefund|customers.createBalanceTransaction: {effect: payment, with: {method: =POST, url: "0", body: "1", key: last.idempotencyKey}, traits: [async]}
      # These move one named object to a state that it can reach once, so its id is the key.
      paymentIntents.(confirm|capture)|charges.capture|invoices.pay|payouts.reverse: {effect: payment, with: {method: =POST, url: "0", body: "1", key: last.idempotencyKey|0}, traits: [async]}
      webhooks.constructEvent|webhooks.signature.verifyHeader|parseEventNotification: {effect: verify, with: {body: "0"}}
      webhooks.constructEventAsync: {effect: verify, with: {body: "0"}, traits: [async]}
      "*.(retrieve|list|search|listLineItems|listPaymentMethods|retrieveUpcoming|createPreview)": &read {effect: http, with: {method: =GET, url: "0"}, traits: [async]}
      "*.*.(retrieve|list|search|listLineItems)": *read
      "*.(create|createSource|createLoginLink|createExternalAccount|sendInvoice)": &create {effect: http, with: {method: =POST, body: "0", key: last.idempotencyKey}, traits: [async]}
      "*.*.create": *create
      "*.(update|del|cancel|attach|detach|resume|finalizeInvoice|voidInvoice|markUncollectible)": &change {effect: http, with: {method: =POST, url: "0", body: "1", key: last.idempotencyKey}, traits: [async, idempotent]}
      "*.*.(update|del|cancel|expire)": *change
    fixes:
      missing-idempotency-key: "pass { idempotencyKey: `charge-${order.id}` } as the last argument; the client's own key covers only its retries of one call"
      unstable-idempotency-key: make idempotencyKey from the operation's own id, or store it before the first attempt
      unsafe-retry: pass the same idempotencyKey on every attempt, or leave retries to maxNetworkRetries
      ambiguous-outcome: after a StripeConnectionError or StripeAPIError keep the record pending, and repeat the call with the same idempotencyKey
      effect-before-record: commit a pending row first, and use its id as the idempotencyKey
      retry-permanent-error: do not retry StripeCardError or StripeInvalidRequestError
