package dev.kvbench.internal.synthetic;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.check.BalanceCheck;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.source.Transfer;
import org.jspecify.annotations.Nullable;

/** A script's transfers. An account's balance is the version of its value. */
final class SyntheticTransfer implements Transfer {
  /** An audit reads a bank, so this keeps audits to a few percent of the reads and writes. */
  private static final int TRANSFERS_AN_AUDIT = 128;

  private final Script script;
  private final Keys keys;
  private final ValueMaker values;
  private final Versions versions;
  private final @Nullable BalanceCheck check;
  private final long[] balances = new long[2];
  private long commits;
  private long sum;

  SyntheticTransfer(
      Generator generator, Script script, ValueMaker values, @Nullable BalanceCheck check) {
    this.script = script;
    this.keys = generator.keys();
    this.values = values;
    this.versions = generator.versions();
    this.check = check;
  }

  @Override
  public Bytes account(int party) {
    return keys.key(index(party));
  }

  @Override
  public Bytes moved(int party, boolean found, Bytes value) {
    long account = index(party);
    balances[party] = balance(account, found, value);
    long change = party == PAYER ? -script.amount() : script.amount();
    return values.value(account, versions.ofBalance(balances[party] + change));
  }

  @Override
  public void committed() {
    commits++;
    if (check != null) {
      check.committed(balances[PAYER], balances[PAYEE]);
    }
  }

  @Override
  public int audited() {
    return commits % TRANSFERS_AN_AUDIT == 0 ? script.bankSize() : 0;
  }

  @Override
  public Bytes auditedAccount(int number) {
    return keys.key(script.neighbour(number));
  }

  @Override
  public void count(int number, boolean found, Bytes value) {
    sum = (number == 0 ? 0 : sum) + balance(script.neighbour(number), found, value);
  }

  @Override
  public void summed() {
    if (check != null) {
      check.summed(sum);
    }
  }

  private long index(int party) {
    return party == PAYER ? script.index() : script.payee();
  }

  private long balance(long account, boolean found, Bytes value) {
    return check == null ? 0 : check.balance(account, found, value);
  }
}
