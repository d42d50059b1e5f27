imports: [razorpay]
library: Razorpay
sources: [https://github.com/razorpay/razorpay-python/blob/HEAD/razorpay/client.py, https://github.com/razorpay/razorpay-python/blob/HEAD/razorpay/resources/payment.py, https://github.com/razorpay/razorpay-python/blob/HEAD/razorpay/utility/utility.py]
types:
  # Keyword arguments go to a requests.Session, which has no timeout of its own.
  razorpay.Client:
    names: [razorpay.Client]
    defaults: {raises: "true"}
    members:
      (): {merge: 0|session}
      payment.(refund|transfer|createRecurring|createPaymentJson): {effect: payment, with: {method: =POST, body: "*", headers: headers, timeout: timeout}, traits: [blocking, no-default-timeout]}
      payment.capture: {effect: payment, with: {method: =POST, body: "*", key: 0|payment_id, timeout: timeout}, traits: [blocking, no-default-timeout]}
      payment.(fetch|all): {effect: http, with: {method: =GET, url: 0|=payments, timeout: timeout}, traits: [blocking, no-default-timeout]}
      utility.verify_webhook_signature: {effect: verify, with: {body: 0|body}}
    fixes:
      missing-timeout: pass timeout=30 to the call
      blocked-event-loop: run the call with asyncio.to_thread()
