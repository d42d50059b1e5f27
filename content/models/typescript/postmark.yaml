imports: [postmark]
library: Postmark
sources: [https://github.com/ActiveCampaign/postmark.js/blob/0357f7059d67/src/client/ServerClient.ts, https://github.com/ActiveCampaign/postmark.js/blob/1ff8ab823b2e/src/index.ts, https://postmarkapp.com/developer/user-guide/send-email-with-api/batch-emails]
types:
  postmark:
    names: [postmark.ServerClient, postmark.Client]
    members:
      sendEmail|sendEmailWithTemplate: {effect: notify, with: {body: "0"}, cases: [{when: {last: "?"}}, {traits: [async]}]}
      sendEmailBatch|sendEmailBatchWithTemplates: {effect: notify, with: {body: "0"}, cases: [{when: {last: "?"}}, {traits: [async, partial-failure]}]}
    fixes:
      partial-batch-failure: read each message's ErrorCode in the reply; 0 means that it was accepted
      effect-inside-transaction: send it after the transaction has committed, or write an outbox row in it
