package dev.discern.monitorservice.stream;

import static java.util.Objects.requireNonNull;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.tracks.Outputs;
import dev.discern.service.kafka.TopicSetup;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jboss.logging.Logger;

/** Sets up the topic of re-routed observations, which must be partitioned as the observations are. */
final class Rerouting {
    private static final Logger LOG = Logger.getLogger(Rerouting.class);

    private Rerouting() {}

    /** That of the observations, which the monitor's own topics follow. */
    record Layout(int partitions, int copies) {}

    /** Creates the topic if it is missing. */
    static Layout setUp(Admin admin) throws InterruptedException {
        while (true) {
            try {
                return create(admin);
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof RetriableException || e.getCause() instanceof TopicExistsException)) {
                    throw new IllegalStateException("Kafka refused to set up " + Outputs.REROUTED, e);
                }
                LOG.debugf("Waiting for Kafka: %s", e.getMessage());
                Thread.sleep(100);
            }
        }
    }

    private static Layout create(Admin admin) throws ExecutionException, InterruptedException {
        List<TopicPartitionInfo> observed = partitions(admin, Topics.OBSERVATIONS);
        Layout layout = new Layout(observed.size(), observed.get(0).replicas().size());
        if (!admin.listTopics().names().get().contains(Outputs.REROUTED)) {
            NewTopic topic =
                    TopicSetup.topic(Outputs.REROUTED, layout.partitions, layout.copies, TopicSetup.FOR_A_WEEK);
            admin.createTopics(List.of(topic)).all().get();
        }
        if (partitions(admin, Outputs.REROUTED).size() != observed.size()) {
            throw new IllegalStateException("the partitions of " + Topics.OBSERVATIONS
                    + " have changed in number, which would part tracks from their state");
        }
        return layout;
    }

    private static List<TopicPartitionInfo> partitions(Admin admin, String topic)
            throws ExecutionException, InterruptedException {
        return requireNonNull(admin.describeTopics(List.of(topic))
                        .allTopicNames()
                        .get()
                        .get(topic))
                .partitions();
    }
}
