using System.Threading;

namespace DshComputer.Bridge;

/// <summary>Runs each call that would cross processes on Windows: counted, bounded in time, and refused where Windows refuses.</summary>
internal sealed class Transactions(ProcessGate gate, CallCounts counts)
{
    private const int MostReadAttempts = 3;

    /// <summary>That of the last call, once it has returned. Any other call ends it.</summary>
    private Reading? lastReading;

    // The defaults that IUIAutomation2 documents.
    public bool AutoSetFocus { get; set; } = true;

    public int ConnectionTimeout { get; set; } = 2_000;

    public int TransactionTimeout { get; set; } = 20_000;

    /// <summary>Gets a first element from a window, whose thread must answer within the connection time-out.</summary>
    public Element Connect(Func<Window?> locate, Func<WindowNode, Element> fetch) => Counted(Run(readOnly: true, () =>
    {
        PointerFollower.NoteRest();
        Window window = locate() ?? throw Errors.NotAvailable();
        gate.WaitUntilFree(window.ProcessId);
        window.Ping(ConnectionTimeout);
        return fetch(WindowTree.NodeFor(window));
    }));

    /// <param name="readingId">Of the reading that gave the node, where this call only goes on from that.</param>
    public T Read<T>(Node node, Func<T> read, long readingId = 0) => Run(readOnly: true, () =>
    {
        for (int attempt = 1; ; attempt++)
        {
            Reach(node);
            try
            {
                return read();
            }
            catch (Exception error) when (Errors.IsNotAvailable(error) && attempt < MostReadAttempts)
            {
                // A neighbour may have gone between two messages, which says nothing about this element.
                CurrentCall.Begin(CurrentCall.RemainingMilliseconds, readOnly: true);
            }
        }
    }, readingId);

    public Element? Fetch(Node node, Func<Element?> fetch, long readingId = 0) => Read(node, fetch, readingId) is { } element ? Counted(element) : null;

    public ElementArray FetchAll(Node node, Func<IEnumerable<Element>> fetch, long readingId = 0)
    {
        List<Element> elements = Read(node, () => fetch().ToList(), readingId);
        counts.Add(0, elements.Sum(element => element.FetchedCount));
        return new ElementArray(elements);
    }

    /// <summary>An action that a disabled element allows, and that moves no focus unasked.</summary>
    public void Adjust(Node node, Action action) => Run(readOnly: false, () =>
    {
        Reach(node);
        action();
        return true;
    });

    public void Act(Node node, Action action) => Adjust(node, () =>
    {
        Prepare(node);
        action();
    });

    /// <summary>An action that, in WinForms, lasts as long as the app's handler. When it times out, the handler runs on.</summary>
    public void Press(Node node, Func<Action> choose)
    {
        if (!node.RunsHandlerInCall)
        {
            Act(node, () => choose()());
            return;
        }

        Action? press = null;
        Act(node, () => press = choose());
        Workers.Run(() =>
        {
            CurrentCall.Begin(TransactionTimeout, readOnly: false);
            gate.Hold(node.Window.ProcessId, press!);
            return true;
        }, TransactionTimeout);
    }

    public void CountCall() => counts.Add(1, 0);

    public Element Counted(Element element)
    {
        counts.Add(0, element.FetchedCount);
        return element;
    }

    private T Run<T>(bool readOnly, Func<T> work, long readingId = 0)
    {
        CountCall();
        PointerFollower.CatchUp();
        int timeout = TransactionTimeout;
        Reading? continued = Interlocked.Exchange(ref lastReading, null) is { IsFresh: true } last && last.Id == readingId ? last : null;
        (T result, lastReading) = Workers.Run(() =>
        {
            CurrentCall.Begin(timeout, readOnly, continued);
            return (work(), CurrentCall.Reading);
        }, timeout);
        return result;
    }

    private void Reach(Node node)
    {
        gate.WaitUntilFree(node.Window.ProcessId);

        // Wine answers much without the app. A provider lives in the app, so a frozen one must fail every call.
        node.Window.PingUnlessJustAnswered(CurrentCall.RemainingMilliseconds);
        if (!node.Exists)
        {
            throw Errors.NotAvailable();
        }
    }

    private void Prepare(Node node)
    {
        if (!node.IsEnabled)
        {
            throw Errors.NotEnabled();
        }

        if (AutoSetFocus && node.IsFocusable)
        {
            node.SetFocus();
        }
    }
}
