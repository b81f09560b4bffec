namespace DshComputer.Bridge;

/// <summary>
/// Wine never lowers an X window, so one that was put back would stay on the screen, in the pictures of those that cover it.
/// It does raise the window that comes to the top, so each of those is sent there in turn.
/// </summary>
internal static class Restacker
{
    private const int GW_HWNDPREV = 3, GWL_STYLE = -16, GWL_EXSTYLE = -20, WS_VISIBLE = 0x10000000, WS_EX_TOPMOST = 8, WS_EX_TRANSPARENT = 0x20;
    private const int HWND_TOPMOST = -1, HWND_NOTOPMOST = -2, WM_NULL = 0, AnswerMs = 2000;

    /// <summary>No move, size, activation or change to the owner.</summary>
    private const int OrderOnly = 0x1 | 0x2 | 0x10 | 0x200;

    /// <summary>A window that owns a visible one never comes to the very top, and so stays under its cover on the X screen.</summary>
    public static bool CanRaise(nint handle)
    {
        if (Window.From(handle) is not { IsMinimized: false } window) return true;
        bool IsOwned(Window other) => other.Owner is { } owner && (owner == window || IsOwned(owner));
        bool Covers(Window other) => other.Bounds.IntersectsWith(window.Bounds) && (User32.GetWindowLongW(other.Handle, GWL_EXSTYLE) & WS_EX_TRANSPARENT) == 0;
        List<Window> above = [.. VisibleAbove(handle).Select(Window.From).OfType<Window>()];
        return !above.Exists(IsOwned) || !above.Exists(other => !IsOwned(other) && Covers(other));
    }

    public static void RaiseThoseAbove(nint lowered)
    {
        // Noted beforehand, since raising a window makes those that it owns topmost too.
        List<(nint Window, bool IsTopmost)> above = [.. VisibleAbove(lowered).Select(window => (window, (User32.GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_TOPMOST) != 0))];
        foreach ((nint window, bool isTopmost) in above.Where(one => Answers(one.Window)))
        {
            User32.SetWindowPos(window, isTopmost ? HWND_NOTOPMOST : HWND_TOPMOST, 0, 0, 0, 0, OrderOnly);
            // Wine lets a dialog stop being topmost only while some other window lies above its owner.
            nint spacer = User32.CreateWindowExW(0, "STATIC", "", 0, 0, 0, 0, 0, 0, 0, 0, 0);
            User32.SetWindowPos(window, isTopmost ? HWND_TOPMOST : HWND_NOTOPMOST, 0, 0, 0, 0, OrderOnly);
            User32.DestroyWindow(spacer);
            Answers(window);
        }
    }

    /// <summary>The nearest first.</summary>
    private static IEnumerable<nint> VisibleAbove(nint window)
    {
        while ((window = User32.GetWindow(window, GW_HWNDPREV)) != 0)
        {
            if ((User32.GetWindowLongW(window, GWL_STYLE) & WS_VISIBLE) != 0) yield return window;
        }
    }

    private static bool Answers(nint window) => User32.SendMessageTimeoutW(window, WM_NULL, 0, 0, 0, AnswerMs, out _) != 0;
}
