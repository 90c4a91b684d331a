package dev.kvbench.bench;

import java.time.Duration;
import java.util.Optional;

/**
 * How far a run has got.
 *
 * @param done the trials that have ended, without those that a resumed run already had
 * @param total those and the ones still planned; a precision or a budget can add more
 * @param subject the trial or trials in progress, such as {@code read lmdb #2}
 * @param step what they are doing, such as loading
 * @param share how much of that step is done, from 0 to 1
 * @param timeLeft an estimate for the whole run, once there is anything to go by
 */
public record Progress(
    int done, int total, String subject, String step, double share, Optional<Duration> timeLeft) {}
