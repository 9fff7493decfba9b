"""The backoff: CRF and HMM scores, and the Viterbi decoder that they share."""
