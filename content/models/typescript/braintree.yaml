imports: [braintree]
library: Braintree
sources: [https://developer.paypal.com/braintree/docs/guides/transactions/, https://github.com/braintree/braintree_node/blob/00ffcbeadd16/lib/braintree/transaction_gateway.js, https://developer.paypal.com/braintree/articles/control-panel/transactions/duplicate-checking, https://developer.paypal.com/braintree/docs/reference/request/transaction/refund/node/, http://www.braintreepayments.com/docs/python/transactions/refund, https://github.com/braintree/braintree_node/blob/0005370bdc79/CHANGELOG.md]
types:
  # orderId is a reference, not a true key: a like sale is rejected only within a window, 30 seconds by default.
  braintree:
    names: [braintree.BraintreeGateway]
    members:
      transaction.(sale|credit): {effect: payment, with: {method: =POST, body: "0", key: 0.orderId}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      # The transaction's id guards a full refund, but not one of an amount, which can be made again.
      transaction.refund:
        effect: payment
        with: {method: =POST, url: "0", body: "1"}
        cases:
          - {when: {"1": "?"}, with: {key: "0"}}
          - {when: {last: "?"}, with: {key: 1.orderId}}
          - {when: {"1": "*"}, with: {key: 1.orderId}, traits: [async]}
          - {with: {key: "0"}, traits: [async]}
      transaction.submitForSettlement: {effect: payment, with: {method: =POST, url: "0", body: "1", key: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      transaction.void: {effect: http, with: {method: =PUT, url: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      transaction.find: {effect: http, with: {method: =GET, url: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
    fixes:
      missing-idempotency-key: send an orderId, and search for it before trying again
      unsafe-retry: send an orderId, and search for it before trying again
      effect-before-record: commit a pending row first, and send its id as orderId
      effect-inside-transaction: commit a pending row, call Braintree outside the transaction, then store the result
