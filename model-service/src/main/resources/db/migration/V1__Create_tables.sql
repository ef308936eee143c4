-- Files of any size, in chunks so that none is ever held in memory whole.
create table blob (
    id uuid primary key,
    size bigint not null,
    digest text not null
);

create table chunk (
    blob_id uuid not null references blob on delete cascade,
    number int not null,
    bytes bytea not null,
    primary key (blob_id, number)
);
-- Compressing would take longer than all the rest of an upload.
alter table chunk alter column bytes set storage external;

create table model (
    name text primary key,
    last_version int not null,
    created timestamptz not null
);

create table model_version (
    id uuid primary key,
    model text not null references model on delete cascade,
    number int not null,
    content_id uuid not null references blob,
    outline_id uuid not null references blob,
    candidates text[] not null,
    state_count int not null,
    action_count int not null,
    transition_count int not null,
    created timestamptz not null,
    unique (model, number)
);

create table uploaded_file (
    id uuid primary key,
    name text not null,
    content_id uuid not null references blob,
    created timestamptz not null
);

create table job (
    id uuid primary key,
    kind text not null,
    status text not null,
    -- The model that the job reads, or the one that it learns.
    model text,
    version int,
    version_id uuid references model_version on delete cascade,
    inputs text not null,
    options text not null,
    time_limit_seconds int,
    memory_megabytes int,
    attempt int not null,
    -- When the job was last announced, if queued, or last heard of, if running.
    touched timestamptz not null,
    stage text,
    fraction double precision,
    headline text,
    detectable boolean,
    reason text,
    bad_input boolean,
    line bigint,
    report_id uuid references blob,
    artefact_id uuid references blob,
    artefact_name text,
    artefact_type text,
    created timestamptz not null,
    started timestamptz,
    ended timestamptz
);
create index on job (status, created);
create index on job (created);
create index on job (version_id);

create table policy (
    id uuid primary key,
    model text,
    version int,
    version_id uuid references model_version on delete cascade,
    options text not null,
    detectable boolean not null,
    headline text not null,
    content_id uuid not null references blob,
    report_id uuid not null references blob,
    created timestamptz not null
);
create index on policy (version_id);

create table monitor (
    name text primary key,
    id uuid not null,
    revision bigint not null,
    created timestamptz not null
);

-- A track keeps the policy that it began with for as long as it runs, so every revision holds on to its policy.
create table deployment (
    id uuid primary key,
    monitor text not null references monitor on delete cascade,
    revision bigint not null,
    policy_id uuid not null references policy,
    seed bigint not null,
    idle_seconds bigint not null,
    sensor_error_rate double precision not null,
    switching_rate double precision not null,
    created timestamptz not null,
    unique (monitor, revision)
);
create index on deployment (policy_id);

create table token (
    name text primary key,
    role text not null,
    hash text not null,
    created timestamptz not null
);

-- Events, written in the transaction of the change that they tell of, and deleted once Kafka has them.
create table outbox (
    id bigint generated always as identity primary key,
    topic text not null,
    key text not null,
    value text
);
