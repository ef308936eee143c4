package dev.discern.engine.model;

/** A point on the site. */
public record Position(double x, double y) {}
