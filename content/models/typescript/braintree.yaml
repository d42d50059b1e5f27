imports: [braintree]
library: Braintree
sources: [https://developer.paypal.com/braintree/docs/guides/transactions/, https://github.com/braintree/braintree_node/blob/00ffcbeadd16/lib/braintree/transaction_gateway.js]
types:
  # An order's or a transaction's id is taken as the reference that ties a call to its operation.
  braintree:
    names: [braintree.BraintreeGateway]
    members:
      transaction.(sale|credit): {effect: payment, with: {method: =POST, body: "0", key: 0.orderId}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      transaction.(refund|submitForSettlement): {effect: payment, with: {method: =POST, url: "0", body: "1", key: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      transaction.void: {effect: http, with: {method: =PUT, url: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      transaction.find: {effect: http, with: {method: =GET, url: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
    fixes:
      effect-before-record: commit a pending row first, and send its id as orderId
      effect-inside-transaction: commit a pending row, call Braintree outside the transaction, then store the result
