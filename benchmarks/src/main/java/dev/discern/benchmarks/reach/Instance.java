package dev.discern.benchmarks.reach;

import java.util.List;

/**
 * A benchmark question. All models but the grid are from the Quantitative Verification Benchmark Set.
 *
 * @param target an expression over the model's variables
 * @param horizon 0 for none
 */
record Instance(String name, String file, String constants, String target, String avoid, int horizon) {
    static final List<Instance> ALL = List.of(
            new Instance(
                    "csma",
                    "csma.3-4.prism",
                    "",
                    "s1=4 & s2=4 & s3=4",
                    "b=2 & ((cd1=K & s1=1) | (cd2=K & s2=1) | (cd3=K & s3=1))",
                    0),
            new Instance("zeroconf", "zeroconf.prism", "N=1000,K=8,reset=false", "l=4 & ip=1", "false", 0),
            new Instance(
                    "zeroconf_dl",
                    "zeroconf_dl.prism",
                    "N=1000,K=1,reset=false,deadline=50",
                    "t>=deadline",
                    "l=4 & ip=2",
                    0),
            new Instance(
                    "consensus",
                    "consensus.6.prism",
                    "K=2",
                    "min(pc1,pc2,pc3,pc4,pc5,pc6)=3"
                            + " & min(coin1,coin2,coin3,coin4,coin5,coin6)<max(coin1,coin2,coin3,coin4,coin5,coin6)",
                    "false",
                    0),
            new Instance(
                    "resource",
                    "resource-gathering.pm",
                    "B=1300,GOLD_TO_COLLECT=100,GEM_TO_COLLECT=100",
                    "required_gold=0 & required_gem=0",
                    "false",
                    1300),
            new Instance(
                    "grid",
                    "grid.prism",
                    "N=600,ROOM=100",
                    "x=N-1 & y=N-1",
                    "(wallx & mod(y,ROOM)!=H) | (wally & mod(x,ROOM)!=H) | (!wallx & !wally & mod(7*x+13*y,53)=20)",
                    0));

    String labels() {
        return "\nlabel \"target\" = " + target + ";\nlabel \"avoid\" = " + avoid + ";\n";
    }

    String property() {
        return "Pmax=? [ !\"avoid\" U" + (horizon > 0 ? "<=" + horizon : "") + " \"target\" ]";
    }
}
