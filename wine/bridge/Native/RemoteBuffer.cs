using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

/// <summary>
/// Memory shared with a window's process. The system marshals only its own messages, so those of the common controls
/// need their structure and their text there. ReadProcessMemory would do, but Wine stops the process for each read.
/// </summary>
internal sealed unsafe class RemoteBuffer
{
    /// <summary>In characters.</summary>
    public const int TextCapacity = 16_384;

    public const int MostAtOnce = 64;

    /// <summary>In characters, for each message of several.</summary>
    public const int ShortTextCapacity = 192;

    private const int SlotBytes = TextCapacity * sizeof(char) / MostAtOnce, SlotTextOffset = SlotBytes - (ShortTextCapacity * sizeof(char));
    private const char Unwritten = '\uFFFF';
    private const int StructureBytes = 256, Size = StructureBytes + (TextCapacity * sizeof(char));
    private const int PROCESS_VM_OPERATION = 8, SYNCHRONIZE = 0x100000, PAGE_READWRITE = 4, FILE_MAP_WRITE = 2, ViewUnmap = 2;
    private const nint INVALID_HANDLE_VALUE = -1;

    private static readonly ConcurrentDictionary<int, ConcurrentQueue<RemoteBuffer>> Spare = new();

    private readonly nint process;
    private readonly byte* local;

    private RemoteBuffer(int processId)
    {
        // The open handle also keeps the id from going to another process while the buffer is spare.
        process = Kernel32.OpenProcess(PROCESS_VM_OPERATION | SYNCHRONIZE, false, processId);
        nint section = Kernel32.CreateFileMappingW(INVALID_HANDLE_VALUE, 0, PAGE_READWRITE, 0, Size, 0);
        nint remote = 0, size = 0;
        int status = NtMapViewOfSection(section, process, ref remote, 0, 0, 0, ref size, ViewUnmap, 0, PAGE_READWRITE);
        local = Kernel32.MapViewOfFile(section, FILE_MAP_WRITE, 0, 0, 0);
        Kernel32.CloseHandle(section);
        if (status < 0 || local == null)
        {
            Release();
            throw Errors.NotAvailable();
        }

        Structure = remote;
    }

    /// <summary>An address in the other process.</summary>
    public nint Structure { get; }

    /// <summary>An address in the other process.</summary>
    public nint Text => Structure + StructureBytes;

    private Span<char> LocalText => new(local + StructureBytes, TextCapacity);

    /// <summary>A buffer whose message failed is not used again, since the app may still write to it.</summary>
    public static T Use<T>(Window window, Func<RemoteBuffer, T> exchange)
    {
        ConcurrentQueue<RemoteBuffer> spare = Spare.GetOrAdd(window.ProcessId, _ => new());
        if (!spare.TryDequeue(out RemoteBuffer? buffer))
        {
            ReleaseThoseOfEndedProcesses();
            buffer = new RemoteBuffer(window.ProcessId);
        }

        // A message that writes no text must not seem to answer with an earlier one.
        buffer.LocalText[0] = '\0';
        T result = exchange(buffer);
        spare.Enqueue(buffer);
        return result;
    }

    /// <summary>Sends a message whose lParam points to a structure; gives the structure afterwards, or null on a zero result.</summary>
    public static T? Exchange<T>(Window window, int message, nint wParam, T structure) where T : unmanaged =>
        Use(window, buffer => window.Send(message, wParam, buffer.Write(structure)) != 0 ? buffer.Read<T>() : (T?)null);

    /// <summary>
    /// Sends a message for each item, and waits only for the last: waiting is three quarters of what a message costs Wine. A text is
    /// null where the control wrote none, or it may have been cut.
    /// </summary>
    /// <param name="request">Gives an item's wParam and structure, from the address of its text.</param>
    public static (T Structure, string? Text)[] ExchangeEach<TItem, T>(
        Window window, int message, IReadOnlyList<TItem> items, Func<TItem, nint, (nint WParam, T Structure)> request) where T : unmanaged => Use(window, buffer =>
    {
        byte* Slot(int position) => buffer.local + StructureBytes + (position * SlotBytes);
        if (items.Count > MostAtOnce)
        {
            throw new ArgumentOutOfRangeException(nameof(items));
        }

        for (int position = 0; position < items.Count; position++)
        {
            nint remote = buffer.Text + (position * SlotBytes);
            (nint wParam, T structure) = request(items[position], remote + SlotTextOffset);
            *(T*)Slot(position) = structure;
            *(char*)(Slot(position) + SlotTextOffset) = Unwritten;
            _ = position < items.Count - 1 ? User32.SendNotifyMessageW(window.Handle, message, wParam, remote) : window.Send(message, wParam, remote);
        }

        return items.Select((_, position) => (*(T*)Slot(position), ShortText((char*)(Slot(position) + SlotTextOffset)))).ToArray();
    });

    /// <summary>Asks for a rectangle in client coordinates; gives it in screen coordinates, or empty.</summary>
    public static Rectangle QueryBounds(Window window, int message, nint wParam, NativeRect input = default) =>
        Exchange(window, message, wParam, input) is { } rect ? window.ToScreen(rect) : Rectangle.Empty;

    /// <summary>Sends a message that leaves a text in the buffer.</summary>
    public static string QueryText(Window window, int message, nint wParam, Func<RemoteBuffer, nint> lParam) => Use(window, buffer =>
    {
        window.Send(message, wParam, lParam(buffer));
        return buffer.ReadText();
    });

    public nint Write<T>(T structure) where T : unmanaged
    {
        *(T*)local = structure;
        return Structure;
    }

    public T Read<T>() where T : unmanaged => *(T*)local;

    public string ReadText() => new(LocalText.IndexOf('\0') is >= 0 and var end ? LocalText[..end] : LocalText);

    private static string? ShortText(char* text) =>
        *text != Unwritten && new Span<char>(text, ShortTextCapacity - 1).IndexOf('\0') is >= 0 and var end ? new string(text, 0, end) : null;

    private static void ReleaseThoseOfEndedProcesses()
    {
        foreach ((int processId, ConcurrentQueue<RemoteBuffer> spare) in Spare)
        {
            if (spare.TryPeek(out RemoteBuffer? sample) && Kernel32.WaitForSingleObject(sample.process, 0) == 0 && Spare.TryRemove(processId, out _))
            {
                while (spare.TryDequeue(out RemoteBuffer? buffer))
                {
                    buffer.Release();
                }
            }
        }
    }

    [DllImport("ntdll.dll")]
    private static extern int NtMapViewOfSection(
        nint section, nint process, ref nint address, nint zeroBits, nint commitSize, nint offset, ref nint size, int inherit, int type, int protection);

    private void Release()
    {
        Kernel32.UnmapViewOfFile(local);
        Kernel32.CloseHandle(process);
    }
}
