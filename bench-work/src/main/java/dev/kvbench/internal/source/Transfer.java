package dev.kvbench.internal.source;

import dev.kvbench.api.Bytes;

/** A source's current transfer. Its methods throw {@link WrongAnswer} at a wrong balance. */
public interface Transfer {
  /** The account that pays. */
  int PAYER = 0;

  /** The account that is paid. */
  int PAYEE = 1;

  /** Returns the key of the payer or the payee, valid until the next call. */
  Bytes account(int party);

  /** Takes what a transaction read of an account, and returns what it must write. */
  Bytes moved(int party, boolean found, Bytes value);

  /** Says that the last amounts moved are committed. */
  void committed();

  /** Returns how many accounts to add up in one view of the store; 0 for most transfers. */
  int audited();

  /** Returns the key of one of those. The first is the payer. */
  Bytes auditedAccount(int number);

  /** Takes what one of those holds. The first starts the sum anew. */
  void count(int number, boolean found, Bytes value);

  /** Says that the accounts were all read in one view. */
  void summed();
}
