#include "model/cluster/assumed_job.h"

#include "model/cluster/references.h"
#include "tests/cluster/lab_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class AssumedJobTest : public QObject {
    Q_OBJECT

private slots:
    void takesIdleHostsButNoSpares()
    {
        const Cluster lab = test::labCluster("spares: gpu03\n");
        QCOMPARE(QString::fromStdString(foldedReference(lab, asParts(idleGpuHosts(lab)))), "gpu[02,04],机器5");
        const Cluster cluster = withAssumedJob(lab);
        const Job& job = cluster.jobs[JobId(0)];
        QVERIFY(job.assumed);
        QCOMPARE(job.gpus.size(), 10U);
        QCOMPARE(job.parallel.sizes[Dimension::Tp], 2);
        QCOMPARE(job.parallel.sizes[Dimension::Dp], 5);
        QCOMPARE(cluster.workloadsOn(job.gpus.back()).size(), 1U);
        QCOMPARE(cluster.workloadsOn(GpuId(0)).size(), 1U);
        QCOMPARE(withAssumedJob(cluster).jobs.size(), 1U);
    }

    void takesNoOtherWorkloadsName()
    {
        for (const char* more : {"jobs: [{name: assumed-job, gpus: gpu02}]\n",
                                 "  - {name: assumed-job, replicas: [{name: a, gpus: gpu02}]}\n"}) {
            const Cluster cluster = withAssumedJob(test::labCluster(more));
            QCOMPARE(QString::fromStdString(cluster.jobs[JobId(cluster.jobs.size() - 1)].name), "assumed-job+");
        }
    }
};

FAULTMAP_TEST(AssumedJobTest)
#include "assumed_job_test.moc"
