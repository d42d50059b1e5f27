import Queue from "bull";
import Stripe from "stripe";

const stripe = new Stripe(process.env.STRIPE_KEY);
const payouts = new Queue("payouts");

payouts.process(async (job, done) => {
  try {
    await stripe.transfers.create({ amount: job.data.amount, currency: "eur", destination: job.data.account }, { idempotencyKey: job.data.id });
    done(null, job.data);
  } catch (err) {
    console.error(err);
    if (err instanceof Error) {
      done(err);
    }
  }
});
