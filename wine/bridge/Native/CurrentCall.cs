namespace DshComputer.Bridge;

/// <summary>The deadline of the call that this thread serves, and what that call has already read.</summary>
internal static class CurrentCall
{
    [ThreadStatic] private static long deadline;
    [ThreadStatic] private static Reading? reading;

    /// <summary>Null in an action.</summary>
    public static Reading? Reading => reading;

    /// <summary>Throws once time is up, so that a thread whose caller has left does nothing more.</summary>
    public static int RemainingMilliseconds
    {
        get
        {
            long remaining = deadline - Environment.TickCount64;
            return remaining > 0 ? (int)Math.Min(remaining, int.MaxValue) : throw Errors.Timeout();
        }
    }

    /// <param name="readOnly">An action changes what it reads, so only a read may remember.</param>
    /// <param name="continued">A reading that an earlier call began.</param>
    public static void Begin(long timeout, bool readOnly, Reading? continued = null)
    {
        deadline = Environment.TickCount64 + timeout;
        reading = readOnly ? continued ?? new Reading() : null;
    }

    public static bool IsReadOnly => reading is not null;

    public static void ThrowIfExpired() => _ = RemainingMilliseconds;

    /// <summary>Spares `Remember` the reading of a fact that came with another.</summary>
    public static void Supply(object owner, string fact, object? value) => reading?.Facts.TryAdd((owner, fact), value);

    /// <summary>Reads a fact once a call: siblings ask the same things of their ancestors, and each is a round trip.</summary>
    public static T Remember<T>(object owner, string fact, Func<T> read)
    {
        if (reading?.Facts is not { } facts)
        {
            return read();
        }

        if (!facts.TryGetValue((owner, fact), out object? value))
        {
            facts[(owner, fact)] = value = read();
        }

        return (T)value!;
    }
}
