using System.Collections.Concurrent;
using System.Runtime.CompilerServices;

namespace DshComputer.Bridge;

/// <summary>
/// Facts that seldom change, kept across calls for a moment, because an MSAA call costs Wine as much as five messages.
/// Never for names, values or states, which an action may change.
/// The key should hold whatever cheap fact changes along with the costly one.
/// </summary>
internal static class RecentFacts
{
    private const int LifetimeMilliseconds = 2000, MostPerWindow = 2000;

    private static readonly ConditionalWeakTable<Window, ConcurrentDictionary<object, (long ReadAt, object? Value)>> Facts = [];

    public static T Recall<T>(Window window, object key, Func<T> read)
    {
        ConcurrentDictionary<object, (long ReadAt, object? Value)> facts = Facts.GetOrCreateValue(window);
        if (!facts.TryGetValue(key, out (long ReadAt, object? Value) fact) || Environment.TickCount64 - fact.ReadAt > LifetimeMilliseconds)
        {
            if (facts.Count >= MostPerWindow)
            {
                facts.Clear();
            }

            facts[key] = fact = (Environment.TickCount64, read());
        }

        return (T)fact.Value!;
    }
}
