imports: [github.com/twilio/twilio-go]
library: Twilio
sources: [https://github.com/twilio/twilio-go/blob/01395afb8926/client/client.go]
types:
  twilio:
    names: [github.com/twilio/twilio-go]
    members:
      NewRestClientWithParams: {returns: twilio.Client}
  twilio.Client:
    names: [github.com/twilio/twilio-go.RestClient]
    defaults: {timeout: 10s}
    members:
      (Api|ApiV2010).CreateMessage|Api.CreateCall: {effect: notify, with: {body: "0"}}
      VerifyV2.CreateVerification: {effect: notify, with: {body: "1"}}
    fixes:
      effect-inside-transaction: send after Commit has succeeded, or from an outbox relay
