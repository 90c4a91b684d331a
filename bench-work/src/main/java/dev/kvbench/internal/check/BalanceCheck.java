package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.source.WrongAnswer;
import org.jspecify.annotations.Nullable;

/** Checks the balances that one thread's transfers and audits read. */
public final class BalanceCheck {
  private final Script script;
  private final Versions versions;
  private final KeyCheck check;
  private final @Nullable Sketch sketch;

  BalanceCheck(Script script, Versions versions, KeyCheck check, @Nullable Sketch sketch) {
    this.script = script;
    this.versions = versions;
    this.check = check;
    this.sketch = sketch;
  }

  static long print(long payer, long payee) {
    return Rng.derive(payer, payee);
  }

  /** Returns the balance in what was read of an account. */
  public long balance(long account, boolean found, Bytes value) {
    if (!found) {
      throw check.wrong(account, "nothing", "a balance");
    }
    return versions.balance(check.read(account, account, true, value).base());
  }

  /**
   * Takes the balances from which a committed transfer started. They count as checked in full,
   * since a wrong one would stay in the final balances.
   */
  public void committed(long payer, long payee) {
    check.count(2, true);
    if (sketch != null) {
      sketch.add(script.number(), print(payer, payee), payer, payee, 0);
    }
  }

  /** Takes the sum of the payer's bank, as one view of the store had it. */
  public void summed(long sum) {
    if (sum != 0) {
      throw new WrongAnswer(
          WrongAnswer.in(
              script.share().phase(),
              "a snapshot of the "
                  + script.bankSize()
                  + " accounts in the bank of "
                  + check.show(script.id())),
          "a sum of " + sum,
          "a sum of 0");
    }
  }
}
