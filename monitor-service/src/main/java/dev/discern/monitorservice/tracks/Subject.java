package dev.discern.monitorservice.tracks;

import dev.discern.engine.track.Track;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.tracks.Revision.Engine;

/** A track taken out of its entry to be changed, with the revision under which that happens. */
record Subject(Entry entry, Track track, Revision revision, Engine engine) {}
