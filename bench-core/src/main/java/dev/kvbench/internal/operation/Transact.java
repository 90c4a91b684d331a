package dev.kvbench.internal.operation;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.Transaction;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Transfer;
import java.util.function.Consumer;

/**
 * A transfer: one transaction that reads and writes two accounts. Its latency includes its retries.
 * Now and then the accounts' bank is added up, in a snapshot that the transfer falls into.
 */
final class Transact implements Call {
  private final Desk desk;
  private final Batches batches;
  private final Meter meter;
  private final boolean snapshots;
  private final Bytes value = new Bytes();
  private final Consumer<Transaction> move = this::move;
  private final Consumer<Transaction> countAll = this::countAll;
  private int runs;
  private long readBytes;
  private long writtenBytes;

  Transact(Desk desk, Batches batches) {
    this.desk = desk;
    this.batches = batches;
    this.meter = desk.tally().meter(Operation.TRANSFER);
    this.snapshots = desk.store().support(Ability.SNAPSHOT).available();
  }

  @Override
  public void run(Bytes key) {
    batches.commit();
    Transfer transfer = desk.source().transfer();
    int audited = transfer.audited();
    if (audited == 0) {
      transact(transfer);
      return;
    }
    if (snapshots) {
      try (Snapshot snapshot = desk.session().snapshot()) {
        for (int number = 0; number < audited; number++) {
          transfer.count(number, snapshot.get(transfer.auditedAccount(number), value), value);
          if (number == 0) {
            desk.tally().skipTo(desk.clock().nanos());
            transact(transfer);
          }
        }
      }
    } else {
      desk.session().transact(countAll);
      desk.tally().skipTo(desk.clock().nanos());
      transact(transfer);
    }
    transfer.summed();
    desk.tally().skipTo(desk.clock().nanos());
  }

  private void transact(Transfer transfer) {
    runs = 0;
    long start = desk.clock().nanos();
    desk.session().transact(move);
    long end = desk.clock().nanos();
    transfer.committed();
    meter.addRetries(runs - 1);
    desk.tally().returned(readBytes);
    desk.tally().submitted(writtenBytes);
    desk.tally().record(meter, 1, end - start, end);
  }

  private void move(Transaction transaction) {
    Transfer transfer = desk.source().transfer();
    runs++;
    readBytes = 0;
    writtenBytes = 0;
    for (int party = Transfer.PAYER; party <= Transfer.PAYEE; party++) {
      Bytes key = transfer.account(party);
      boolean found = transaction.get(key, value);
      readBytes += found ? value.length() : 0;
      Bytes moved = transfer.moved(party, found, value);
      transaction.put(key, moved);
      writtenBytes += (long) key.length() + moved.length();
    }
  }

  private void countAll(Transaction transaction) {
    Transfer transfer = desk.source().transfer();
    for (int number = 0; number < transfer.audited(); number++) {
      transfer.count(number, transaction.get(transfer.auditedAccount(number), value), value);
    }
  }
}
