#include "model/cluster/rank_grid.h"

#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class RankGridTest : public QObject {
    Q_OBJECT

    static Job jobWith(int tp, int cp, int ep, int dp, int pp, int expertTp)
    {
        return {.gpus = std::vector<GpuId>(tp * cp * dp * pp), .parallel = {{{tp, cp, ep, dp, pp}}, expertTp}};
    }

private slots:
    void followsTheOrder()
    {
        Job job = jobWith(2, 1, 1, 2, 4, 2);
        QCOMPARE(RankGrid(job).groupOf(5, Dimension::Tp), (std::vector{4, 5}));
        QCOMPARE(RankGrid(job).groupOf(5, Dimension::Dp), (std::vector{5, 7}));
        QCOMPARE(RankGrid(job).groupOf(5, Dimension::Pp), (std::vector{1, 5, 9, 13}));
        std::swap(job.parallel.order[3], job.parallel.order[4]);
        QCOMPARE(RankGrid(job).groupOf(5, Dimension::Dp), (std::vector{5, 13}));
    }

    void expertsHaveTheirOwnGrid()
    {
        QCOMPARE(RankGrid(jobWith(2, 2, 4, 4, 1, 2)).groupOf(9, Dimension::Ep), (std::vector{9, 11, 13, 15}));
        QCOMPARE(RankGrid(jobWith(2, 2, 4, 4, 1, 1)).groupOf(9, Dimension::Ep), (std::vector{8, 9, 10, 11}));
    }

    void everyRankIsInOneGroupOfEachDimension()
    {
        std::mt19937 random(1);
        const auto size = [&] { return static_cast<int>(1 + random() % 3); };
        for (int round = 0; round < 300; ++round) {
            const int tp = size(), cp = size(), ep = size(), copies = size(), pp = size();
            Job job = jobWith(tp, cp, ep, ep * copies, pp, round % 2 == 0 ? tp : 1);
            std::ranges::shuffle(job.parallel.order, random);
            const RankGrid grid(job);
            for (const Dimension dimension : allDimensions) {
                std::vector<int> seen(job.gpus.size());
                for (const int first : grid.firstRanks(dimension)) {
                    const std::vector<int> group = grid.groupOf(first, dimension);
                    for (const int rank : group) {
                        ++seen.at(rank);
                        QCOMPARE(grid.groupOf(rank, dimension), group);
                        QCOMPARE(group[grid.digit(rank, dimension)], rank);
                    }
                }
                QCOMPARE(seen, std::vector<int>(job.gpus.size(), 1));
            }
        }
    }
};

FAULTMAP_TEST(RankGridTest)
#include "rank_grid_test.moc"
