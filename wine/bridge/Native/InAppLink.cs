using System.Collections.Concurrent;
using System.IO;
using System.IO.Pipes;
using System.Threading;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>The connections to the part of the bridge that runs inside one .NET app. A call that the app holds up keeps its own, and the next takes another.</summary>
internal sealed class InAppLink
{
    private const int SYNCHRONIZE = 0x100000, BufferBytes = 64 * 1024;

    private static readonly Dictionary<int, InAppLink> Known = [];

    private readonly ConcurrentBag<(Stream Output, Stream Input)> idle = [];
    private readonly ConcurrentQueue<int> released = new();
    private readonly string name;

    /// <summary>While it is open, no other process gets this one's id.</summary>
    private readonly nint process;

    private InAppLink(int processId)
    {
        name = Wire.NameFor(processId);
        process = Kernel32.OpenProcess(SYNCHRONIZE, false, processId);
    }

    /// <summary>Null unless WPF draws the window, in a process that has the host.</summary>
    public static InAppLink? Of(Window window) => window.ClassName.StartsWith("HwndWrapper[", StringComparison.Ordinal) ? OfProcess(window) : null;

    /// <summary>The host serves WinForms controls too.</summary>
    public static InAppLink? OfProcess(Window window)
    {
        lock (Known)
        {
            if (!Known.TryGetValue(window.ProcessId, out InAppLink? app) && EventWaitHandle.TryOpenExisting(Wire.NameFor(window.ProcessId), out EventWaitHandle? sign))
            {
                sign.Dispose();
                ForgetEnded();
                Known[window.ProcessId] = app = new InAppLink(window.ProcessId);
            }

            return app;
        }
    }

    /// <summary>Each object in the answer is a <see cref="RemoteObject"/>. A failure is thrown.</summary>
    public object? Ask(Window window, Operation operation, params object?[] arguments)
    {
        CurrentCall.ThrowIfExpired();
        object?[] request = [TakeReleased(), (int)operation, unchecked((int)window.Handle), .. arguments.Select(Export)];
        object? answer;
        try
        {
            (Stream Output, Stream Input) pipe = idle.TryTake(out (Stream, Stream) free) ? free : Connect();
            Wire.Send(pipe.Output, request);
            answer = Wire.Receive(pipe.Input);
            idle.Add(pipe);
        }
        catch (IOException)
        {
            throw Errors.NotAvailable();
        }

        GC.KeepAlive(arguments);
        return answer is Thrown thrown ? throw Errors.From(thrown.HResult) : Import(answer);
    }

    /// <summary>The app hears of it with the next request.</summary>
    public void Release(Reference reference) => released.Enqueue(reference.Id);

    private static void ForgetEnded()
    {
        foreach ((int processId, InAppLink app) in Known.Where(pair => Kernel32.WaitForSingleObject(pair.Value.process, 0) == 0).ToList())
        {
            Known.Remove(processId);
            Kernel32.CloseHandle(app.process);
            while (app.idle.TryTake(out (Stream Output, Stream) pipe))
            {
                pipe.Output.Dispose();
            }
        }
    }

    private static object? Export(object? value) => value switch
    {
        RemoteObject remote => remote.Reference,
        object[] items => items.Select(Export).ToArray(),
        Enum member => Convert.ToInt32(member, null),
        _ => value,
    };

    private object? Import(object? value) => value switch
    {
        Reference reference => new RemoteObject(this, reference),
        object[] items => items.Select(Import).ToArray(),
        _ => value,
    };

    private (Stream Output, Stream Input) Connect()
    {
        if (Kernel32.WaitForSingleObject(process, 0) == 0)
        {
            throw Errors.NotAvailable();
        }

        var pipe = new NamedPipeClientStream(name);
        pipe.Connect(CurrentCall.RemainingMilliseconds);
        return (pipe, new BufferedStream(pipe, BufferBytes));
    }

    private int[] TakeReleased()
    {
        List<int> ids = [];
        while (released.TryDequeue(out int id))
        {
            ids.Add(id);
        }

        return [.. ids];
    }
}
