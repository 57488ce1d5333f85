/** Bad input, as opposed to a fault of ours. Its message is one line, fit to show to whoever gave it. */
export class Refusal extends Error {}
