package dev.discern.modelservice.store;

import io.quarkus.hibernate.orm.panache.Panache;

/** Locks that all instances share. Each is held to the end of the current transaction. */
public enum Lock {
    /** One instance relays at a time, so that events keep their order. */
    OUTBOX(1),
    /** For monitors and tokens, so that events about one key enter the outbox in the order of their changes. */
    DEFINITIONS(2);

    private static final int DISCERN = 0x44534352;

    private final int number;

    Lock(int number) {
        this.number = number;
    }

    public void take() {
        Panache.getEntityManager()
                .createNativeQuery("select 1 from pg_advisory_xact_lock(?1, ?2)")
                .setParameter(1, DISCERN)
                .setParameter(2, number)
                .getSingleResult();
    }
}
