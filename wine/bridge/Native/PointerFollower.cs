using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

namespace DshComputer.Bridge;

/// <summary>
/// While any low-level mouse hook is set, Wine does not move the X pointer for SendInput, and 100 ms later
/// GetCursorPos gives the old place again. Windows does move it, so this moves it here, once the input is over:
/// moving it makes Wine forget the injected modifiers.
/// </summary>
internal static class PointerFollower
{
    private const int WH_MOUSE_LL = 14;
    private const int WM_MOUSEMOVE = 0x200;
    private const int LLMHF_INJECTED = 1;
    private const int MOUSEEVENTF_MOVE = 1;
    private const int FlagsOffset = 12;
    private const int ExtraInfoOffset = 24;
    private const int OwnMove = 0x464F4C;

    /// <summary>The mouse buttons, Shift, Ctrl, Alt and the Windows keys.</summary>
    private static readonly int[] Holdable = { 1, 2, 4, 5, 6, 0x10, 0x11, 0x12, 0x5B, 0x5C };

    // A field, so that the delegate is not collected.
    private static readonly User32.HookProc Procedure = Hear;
    private static int[]? pending;
    private static (int X, int Y) lastReal = (-1, -1);
    private static (int X, int Y) lastAside = (-1, -1);
    private static (int X, int Y) lastPut = (-1, -1), putBefore = (-1, -1);

    public static void Start()
    {
        var hooked = new ManualResetEventSlim();
        var thread = new Thread(() =>
        {
            User32.SetWindowsHookExW(WH_MOUSE_LL, Procedure, Marshal.GetHINSTANCE(typeof(PointerFollower).Module), 0);
            hooked.Set();
            Pump();
        });
        thread.IsBackground = true;
        thread.Start();
        hooked.Wait();
        NoteRest();
    }

    /// <summary>Finds where the X pointer lies, so that its echo is known. A move over the bare desktop is not reported.</summary>
    public static void NoteRest()
    {
        // A move may be injected while the place is asked for.
        if (pending != null || !User32.GetCursorPos(out Point place) || pending != null) return;
        lastReal = (place.X, place.Y);
        NotePut(place.X, place.Y);
    }

    public static void CatchUp()
    {
        if (pending == null || Holdable.Any(key => User32.GetAsyncKeyState(key) < 0)) return;
        if (Interlocked.Exchange(ref pending, null) is not { } place) return;
        NotePut(place[0], place[1]);
        // Wine ignores a move to where it believes the pointer to be. This step aside changes only that belief.
        User32.mouse_event(MOUSEEVENTF_MOVE, place[0] > 0 ? -1 : 1, 0, 0, OwnMove);
        User32.SetCursorPos(place[0], place[1]);
    }

    /// <summary>The helper puts the X pointer there itself, in place of any move that is still due. Over the bare desktop, that is not reported.</summary>
    public static void NoteReturn(int x, int y)
    {
        pending = null;
        lastReal = (x, y);
        NotePut(x, y);
    }

    private static void NotePut(int x, int y)
    {
        if (lastPut != (x, y)) (putBefore, lastPut) = (lastPut, (x, y));
    }

    /// <summary>Hooks are called from inside GetMessage. This thread has no window, so there is nothing to dispatch.</summary>
    private static unsafe void Pump()
    {
        long* message = stackalloc long[6];
        while (User32.GetMessageW(message, 0, 0, 0) > 0)
        {
        }
    }

    private static nint Hear(int code, nint message, nint data)
    {
        if (code == 0 && IsEcho(message, data)) return 1;
        if (code == 0) Note(message, data);
        return User32.CallNextHookEx(0, code, message, data);
    }

    /// <summary>
    /// Moving the X pointer first reports it at its old place once more, and its new place may be reported only after further input.
    /// As a move back there, either would close the menu that a click has just opened.
    /// </summary>
    private static bool IsEcho(nint message, nint data) => message == WM_MOUSEMOVE && !IsInjected(data) && PlaceOf(data) is var place
        && (place == lastPut ? pending != null : place == lastReal || place == putBefore);

    private static bool IsInjected(nint data) => (Marshal.ReadInt32(data, FlagsOffset) & LLMHF_INJECTED) != 0;

    private static (int X, int Y) PlaceOf(nint data) => (Marshal.ReadInt32(data), Marshal.ReadInt32(data, sizeof(int)));

    private static void Note(nint message, nint data)
    {
        (int X, int Y) place = PlaceOf(data);
        if (!IsInjected(data)) lastReal = place;
        else if (Marshal.ReadInt32(data, ExtraInfoOffset) == OwnMove) lastAside = place;
        // ReleaseCapture injects a move to wherever the pointer seems to be just then.
        else if (message != WM_MOUSEMOVE || (place != lastReal && place != lastAside)) pending = new[] { place.X, place.Y };
    }
}
