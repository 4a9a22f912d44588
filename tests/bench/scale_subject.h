#pragma once

#include "tests/bench/scale_rig.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

// Watchpost under measurement, and how the figures are printed.
namespace wp::test::scale {

inline constexpr int million = 1'000'000;
inline constexpr const char* noWaiting = "wait_until_stable = false\nminimum_age_ms = 0\n";

inline QString figure(double value)
{
    return QString::number(value, 'f', value < 10 ? 2 : (value < 100 ? 1 : 0));
}

inline void report(const QString& what, double ours, const char* unit, const char* peer = nullptr, double theirs = 0)
{
    const QString beside =
        peer ? filled("  %1 %2 %3  ratio %4", peer, figure(theirs), unit, figure(ours / theirs)) : QString();
    std::cout << toBytes(filled("%1 %2 %3%4", what.leftJustified(52), figure(ours).rightJustified(7), unit, beside))
              << '\n'
              << std::flush;
}

inline double percentile(std::vector<double> values, size_t percent)
{
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// One watch on a tree, with a state folder of its own.
class Subject {
public:
    explicit Subject(std::string root) : tree(std::move(root)) {}

    std::vector<std::string> command(std::vector<std::string> words, const std::string& keys = {}) const
    {
        const std::string toml =
            "[[watch]]\nname = 'w'\nroot = '" + tree + "'\nrecursive = true\nstate_dir = 'state'\n" + keys;
        words.insert(words.end(), {"--config", home.write("watchpost.toml", toml)});
        return cliProgram(words).argv;
    }

    Usage once(const std::string& keys = {}) const
    {
        return Measured(command({"run", "--once"}, keys), home.path("log")).wait();
    }
    void forget() const { std::filesystem::remove_all(home.path("state")); }

    std::unique_ptr<Measured> start(const std::string& keys) const
    {
        auto run = std::make_unique<Measured>(command({"run"}, keys), home.path("log"), true);
        waitUntil([&] { return home.read("log").find("ready") != std::string::npos; }, "ready");
        return run;
    }

    void removeNewFiles() const
    {
        for (const auto& entry : std::filesystem::directory_iterator(tree + "/g0/d0")) {
            if (entry.path().extension() == ".new")
                std::filesystem::remove(entry);
        }
    }

    std::string tree;
    Scratch home;
};

/// A named measurement, which is given the folder where trees are kept.
using Part = std::pair<const char*, void (*)(const std::string& store)>;

/// A benchmark's main function. It runs the parts that its arguments name, or else all of `usual`.
inline int runParts(int argc, char** argv, std::vector<Part> usual, const std::vector<Part>& onRequest = {})
{
    try {
        const QCoreApplication application(argc, argv);
        const QStringList named = QCoreApplication::arguments().sliced(1);
        const std::string store = toBytes(QDir::tempPath()) + "/watchpost-bench-trees";
        std::cout << "The trees are kept in " << store << "; remove that when you are done.\n";
        if (!named.isEmpty())
            usual.insert(usual.end(), onRequest.begin(), onRequest.end());
        for (const auto& [name, measure] : usual) {
            if (named.isEmpty() || named.contains(name))
                measure(store);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}

} // namespace wp::test::scale
