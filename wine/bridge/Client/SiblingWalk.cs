using System.Diagnostics;
using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>
/// A run of steps to the next sibling. A long one reads a moment ahead, since a call of its own for each row would spend
/// most of its time on changing threads and on asking the same things of the list again.
/// </summary>
internal sealed class SiblingWalk(Transactions transactions, IUIAutomationCacheRequest request)
{
    private const int StepsBeforeReadingAhead = 40, AheadMilliseconds = 30, FreshMilliseconds = 100;

    private readonly Stopwatch age = new();
    private Queue<Element> ahead = new();
    private Element? last;
    private int steps;

    public bool Continues(Element start, IUIAutomationCacheRequest wanted) => start == last && wanted == request;

    public Element? Next(Element start)
    {
        if (ahead.Count > 0 && age.ElapsedMilliseconds < FreshMilliseconds)
        {
            transactions.CountCall();
        }
        else
        {
            ahead = transactions.Read(start.Node, () => ReadAfter(start.Node), start.ReadingId);
            age.Restart();
        }

        steps++;
        return last = ahead.TryDequeue(out Element? next) ? transactions.Counted(next) : null;
    }

    private Queue<Element> ReadAfter(Node start)
    {
        var spent = Stopwatch.StartNew();
        Queue<Element> elements = new();
        for (Node? node = start.Sibling(1); node is not null; node = node.Sibling(1))
        {
            elements.Enqueue(CacheRequest.From(request).Build(transactions, node));
            if (steps < StepsBeforeReadingAhead || spent.ElapsedMilliseconds >= AheadMilliseconds)
            {
                break;
            }
        }

        return elements;
    }
}
